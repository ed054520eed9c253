# This image has not been built or run. See docs/infrastructure.md.
FROM python:3.14-slim

# Such as --build-arg EXTRAS=azure,postgres
ARG EXTRAS=""

# A mount, so that the image holds the installed package and nothing else of the checkout.
RUN --mount=type=bind,target=/source \
    cd /source \
    && pip install --no-cache-dir --disable-pip-version-check -c requirements.lock ".${EXTRAS:+[$EXTRAS]}"

RUN useradd --uid 10001 --create-home staylake && install -d -o staylake -g staylake /lake
USER 10001
WORKDIR /home/staylake
ENV STAYLAKE_HOME=/lake
VOLUME /lake

ENTRYPOINT ["staylake"]
CMD ["--help"]
