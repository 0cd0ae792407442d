"""The methods of the papers that are not classifiers: lexicon scoring and the aspect tree."""
