title: Train a sentiment pipeline for Indian languages
description: >-
  `spacy project run all` trains seven models, scores them beside the lexicon and packages the best.
  With no variables it runs offline on sample data: this project's own model-labelled sentences.
  Set a variable like this: `spacy project run all . --vars.file reviews.csv`. See docs/workflow.md.

vars:
  # What to train on: a labelled file of yours, or a public corpus. The default is the sample.
  file: assets/sentences
  corpus: ""
  # A local folder of the public files. Left empty, they are downloaded.
  data: ""
  # How many of the sample's sentences to draw, or 0 for all.
  sample_size: 3000
  # Columns of your file, where its header doesn't make them plain, and the sheet of a workbook.
  text: ""
  label: ""
  likes: ""
  retweets: ""
  sheet: ""
  # What your labels mean, as in "0=negative,1=neutral,2=positive".
  labels: ""
  # The tokenizer's language. xx covers all.
  lang: xx
  seed: 0

  # Word vectors for the neural models: vectors/own or vectors/fasttext, once a vector step has made them.
  vectors: "null"
  unlabelled: assets/sentences
  vec_file: resources/cc.ne.300.vec.gz
  vec_limit: 200000

  transformer: FacebookAI/xlm-roberta-base
  transformer_steps: 600
  bfloat16: "false"
  gpu: -1

  # The package, which is called LANG_NAME. Give its version three parts, since 1.10 is read as the number 1.1.
  name: sentiment
  version: 0.1.0

  # Above 0, the papers' steps are tried offline, on this many of our own sentences for each corpus.
  paper_sample: 0
  # Resources of the papers that we can't download. Keep them in resources/, where a change reruns the tables.
  nepali_fasttext: ""
  english_sentiwordnet: ""
  senticnet: ""
  nrc: ""
  nepali_dictionary: ""
  nepali_domain_list: ""
  telugu_sentiwordnet: ""

  # The bundled model's training data: open, or research to add the corpora whose terms restrict use.
  terms: open

directories: [resources, vectors]

# The public corpora's pinned addresses and md5s are in spacy_indic_senti/training/files.tsv. A step fetches
# and checks the ones it needs, since `spacy project assets` would exit with 0 after a failed download.
assets:
  - dest: assets/sentences
    description: Sample data, kept in the repository

workflows:
  all:
    - convert
    - train-naive-bayes
    - train-tree
    - train-svm
    - train-logistic
    - train-cnn
    - train-lstm
    - train-cnn-lstm
    - evaluate
    - package
  transformer: [convert, train-transformer, evaluate-transformer]
  papers:
    - paper-nepali-classical
    - paper-nepali-neural
    - paper-nepali-lexicon
    - paper-telugu
    - paper-hindi
    - paper-code-mixed
    - paper-kannada
  release: [build-bundled-model]

commands:
  - name: convert
    help: Split the data, remove repeats and write it in spaCy's format
    script:
      - >-
        python -m scripts.convert corpus --file "${vars.file}" --corpus "${vars.corpus}" --data "${vars.data}"
        --text "${vars.text}" --label "${vars.label}" --labels "${vars.labels}" --sheet "${vars.sheet}"
        --likes "${vars.likes}" --retweets "${vars.retweets}"
        --lang ${vars.lang} --sample-size ${vars.sample_size} --seed ${vars.seed}
    deps: ["${vars.file}", scripts/convert.py, scripts/splits.py]
    outputs: [corpus/train.spacy, corpus/dev.spacy, corpus/test.spacy, corpus/summary.json]

  - name: train-naive-bayes
    help: Train Naive Bayes
    script:
      - >-
        python -m spacy train configs/naive_bayes.cfg --output training/naive_bayes
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy
        --nlp.lang ${vars.lang} --system.seed ${vars.seed}
    deps: [configs/naive_bayes.cfg, corpus/train.spacy, corpus/dev.spacy]
    outputs: [training/naive_bayes/model-best]

  - name: train-tree
    help: Train a decision tree
    script:
      - >-
        python -m spacy train configs/tree.cfg --output training/tree
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy
        --nlp.lang ${vars.lang} --system.seed ${vars.seed}
    deps: [configs/tree.cfg, corpus/train.spacy, corpus/dev.spacy]
    outputs: [training/tree/model-best]

  - name: train-svm
    help: Train a linear SVM
    script:
      - >-
        python -m spacy train configs/svm.cfg --output training/svm
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy
        --nlp.lang ${vars.lang} --system.seed ${vars.seed}
    deps: [configs/svm.cfg, corpus/train.spacy, corpus/dev.spacy]
    outputs: [training/svm/model-best]

  - name: train-logistic
    help: Train logistic regression
    script:
      - >-
        python -m spacy train configs/logistic.cfg --output training/logistic
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy
        --nlp.lang ${vars.lang} --system.seed ${vars.seed}
    deps: [configs/logistic.cfg, corpus/train.spacy, corpus/dev.spacy]
    outputs: [training/logistic/model-best]

  - name: train-cnn
    help: Train the CNN
    script:
      - >-
        python -m spacy train configs/cnn.cfg --output training/cnn
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy --paths.vectors "${vars.vectors}"
        --nlp.lang ${vars.lang} --system.seed ${vars.seed}
    deps: [configs/cnn.cfg, corpus/train.spacy, corpus/dev.spacy, vectors]
    outputs: [training/cnn/model-best]

  - name: train-lstm
    help: Train the LSTM
    script:
      - >-
        python -m spacy train configs/lstm.cfg --output training/lstm
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy --paths.vectors "${vars.vectors}"
        --nlp.lang ${vars.lang} --system.seed ${vars.seed}
    deps: [configs/lstm.cfg, corpus/train.spacy, corpus/dev.spacy, vectors]
    outputs: [training/lstm/model-best]

  - name: train-cnn-lstm
    help: Train the CNN-LSTM
    script:
      - >-
        python -m spacy train configs/cnn_lstm.cfg --output training/cnn_lstm
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy --paths.vectors "${vars.vectors}"
        --nlp.lang ${vars.lang} --system.seed ${vars.seed}
    deps: [configs/cnn_lstm.cfg, corpus/train.spacy, corpus/dev.spacy, vectors]
    outputs: [training/cnn_lstm/model-best]

  - name: evaluate
    help: Score the models and the lexicon on the test split, and choose the best by dev score
    script:
      - >-
        python -m scripts.evaluate corpus metrics/results.json training/naive_bayes training/tree training/svm
        training/logistic training/cnn training/lstm training/cnn_lstm
    deps:
      - scripts/evaluate.py
      - spacy_indic_senti/lang
      - corpus
      - training/naive_bayes/model-best
      - training/tree/model-best
      - training/svm/model-best
      - training/logistic/model-best
      - training/cnn/model-best
      - training/lstm/model-best
      - training/cnn_lstm/model-best
    outputs: [metrics/results.json, metrics/results.md]

  - name: package
    help: Make a pip package of the best model
    script:
      - python -m scripts.package metrics/results.json packages --name "${vars.name}" --version "${vars.version}"
    deps: [scripts/package.py, metrics/results.json]
    outputs: [packages]

  - name: train-vectors
    help: Train word2vec on unlabelled text (needs the vectors extra)
    script:
      - >-
        python -m scripts.train_vectors "${vars.unlabelled}" vectors/own
        --text "${vars.text}" --lang ${vars.lang} --seed ${vars.seed}
    deps: ["${vars.unlabelled}", scripts/train_vectors.py]
    outputs: [vectors/own]

  - name: load-vectors
    help: Convert a fastText .vec or .vec.gz file
    script:
      - python -m scripts.load_vectors "${vars.vec_file}" vectors/fasttext --limit ${vars.vec_limit} --lang ${vars.lang}
    deps: ["${vars.vec_file}", scripts/load_vectors.py]
    outputs: [vectors/fasttext]

  - name: train-transformer
    help: Fine-tune a transformer (needs the transformers extra)
    script:
      - >-
        python -m spacy train configs/transformer.cfg --output training/transformer
        --paths.train corpus/train.spacy --paths.dev corpus/dev.spacy
        --components.transformer.model.name "${vars.transformer}" --training.max_steps ${vars.transformer_steps}
        --training.before_update.bfloat16 ${vars.bfloat16}
        --nlp.lang ${vars.lang} --system.seed ${vars.seed} --gpu-id ${vars.gpu}
    deps: [configs/transformer.cfg, corpus/train.spacy, corpus/dev.spacy]
    outputs: [training/transformer/model-best]

  - name: evaluate-transformer
    help: Score the transformer and the lexicon on the test split
    script:
      - python -m scripts.evaluate corpus metrics/transformer.json training/transformer
    deps: [scripts/evaluate.py, spacy_indic_senti/lang, corpus, training/transformer/model-best]
    outputs: [metrics/transformer.json, metrics/transformer.md]

  - name: paper-nepali-classical
    help: The Nepali paper's classical models
    script:
      - >-
        python -m scripts.papers.nepali_classical --data "${vars.data}" --sample ${vars.paper_sample}
        --output metrics/papers/nepali_classical.md
    deps:
      - scripts/papers/nepali_classical.py
      - scripts/papers/common.py
      - scripts/papers/data.py
      - scripts/papers/classical.py
      - configs
    outputs: [metrics/papers/nepali_classical.md]

  - name: paper-nepali-neural
    help: The Nepali paper's neural models (needs the vectors extra)
    script:
      - >-
        python -m scripts.papers.nepali_neural --data "${vars.data}" --sample ${vars.paper_sample}
        --output metrics/papers/nepali_neural.md --fasttext "${vars.nepali_fasttext}"
    deps:
      - scripts/papers/nepali_neural.py
      - scripts/papers/common.py
      - scripts/papers/data.py
      - configs
      - resources
    outputs: [metrics/papers/nepali_neural.md]

  - name: paper-nepali-lexicon
    help: The Nepali paper's lexicons
    script:
      - >-
        python -m scripts.papers.nepali_lexicon --data "${vars.data}" --sample ${vars.paper_sample}
        --output metrics/papers/nepali_lexicon.md
        --sentiwordnet "${vars.english_sentiwordnet}" --senticnet "${vars.senticnet}" --nrc "${vars.nrc}"
        --dictionary "${vars.nepali_dictionary}" --domain-list "${vars.nepali_domain_list}"
    deps:
      - scripts/papers/nepali_lexicon.py
      - scripts/papers/common.py
      - scripts/papers/data.py
      - spacy_indic_senti/lang
      - resources
      - scripts/papers/lexicons.py
    outputs: [metrics/papers/nepali_lexicon.md]

  - name: paper-telugu
    help: The Telugu paper's two phases
    script:
      - >-
        python -m scripts.papers.telugu --data "${vars.data}" --sample ${vars.paper_sample}
        --output metrics/papers/telugu.md
        --sentiwordnet "${vars.telugu_sentiwordnet}"
    deps:
      - scripts/papers/telugu.py
      - scripts/papers/common.py
      - scripts/papers/data.py
      - spacy_indic_senti/lang
      - resources
      - scripts/papers/lexicons.py
    outputs: [metrics/papers/telugu.md]

  - name: paper-hindi
    help: The Hindi paper's Naive Bayes
    script:
      - >-
        python -m scripts.papers.hindi --data "${vars.data}" --sample ${vars.paper_sample}
        --output metrics/papers/hindi.md
    deps:
      - scripts/papers/hindi.py
      - scripts/papers/common.py
      - scripts/papers/data.py
      - scripts/papers/classical.py
      - configs
    outputs: [metrics/papers/hindi.md]

  - name: paper-code-mixed
    help: The code-mixed paper's logistic regression
    script:
      - >-
        python -m scripts.papers.code_mixed --data "${vars.data}" --sample ${vars.paper_sample}
        --output metrics/papers/code_mixed.md
    deps:
      - scripts/papers/code_mixed.py
      - scripts/papers/common.py
      - scripts/papers/data.py
      - scripts/papers/classical.py
      - configs
    outputs: [metrics/papers/code_mixed.md]

  - name: paper-kannada
    help: The Kannada paper's aspects and decision tree
    script:
      - >-
        python -m scripts.papers.kannada --data "${vars.data}" --sample ${vars.paper_sample}
        --output metrics/papers/kannada.md
    deps:
      - scripts/papers/kannada.py
      - scripts/papers/common.py
      - scripts/papers/data.py
      - spacy_indic_senti/lang
      - resources
    outputs: [metrics/papers/kannada.md]

  - name: build-bundled-model
    help: Rebuild the weights that ship with the library or, with --vars.terms research, a model that must not ship
    script:
      - python -m scripts.release --data "${vars.data}" --terms ${vars.terms}
    deps: [assets, spacy_indic_senti/lang]
    outputs: [spacy_indic_senti/models/bundled, training/research]
