# Sentences for the codes in unavailable_reason. Any other code is shown with spaces for "_".
after_daily_price_era: Calendars no longer carry a price for each night.
constant_prices: The calendar repeats one price for every night.
no_prices: The calendar has no prices.
no_reviews_file: No reviews file is available for this city.
no_english_text: The available reviews have no English text; a summary file has none at all.
no_sub_scores: The listings file has no sub-scores.
too_few_past_errors: There are too few past forecasts to give an interval.
too_little_history: The city has too few consecutive months with enough reviews.
summary_only: Only the summary file is available, and it has no host details.
too_few_hosts: There are too few hosts.
too_few_matched_listings: Too few listings are priced in other snapshots too.
no_year_ago_value: The snapshot of a year before has no comparable figure.
no_listings_in_scope: No listing meets the study's rules.
comments_not_reported: The reviews file has no text.
amenity_not_reported: Almost no listing names it, so the file may not report it.
sub_scores_not_reported: The snapshot does not report sub-scores.
mixed_currencies: The quotes are in more than one currency.
unknown_currency: The city's currency is not known.
no_exchange_rate: No exchange rate is available for that date.

# Why a line breaks: one entry for each column among a field's `breaks`.
currency_changed: the currency changed
price_basis_changed: prices became stay quotes
review_basis_changed: the review counts behind the estimate changed
series_start_date_changed: a new series starts at 100

no_boundaries: No boundaries are available for this city's neighbourhoods.
stay_quotes: >-
  From March 2026 a price is the quote for a dated stay, divided by its nights. Its median
  does not compare with that of another snapshot.
