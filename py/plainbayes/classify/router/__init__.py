"""The router: naive Bayes that an SVM corrects, with calibrated probabilities and abstention.

Read plain.py first: it is the whole score. Then training.py takes these steps in order:

    features.py        words, pairs of words and character n-grams
    privacy.py         the pairs that are left out, so that no sentence can be read back
    counting.py        the examples of each class that have each feature
    weights.py         naive Bayes weights from those counts
    svm.py             corrections to the weights, learned from near misses
    centroids.py       each class's direction among the word vectors of vectors.py
    self_training.py   guesses about unlabelled texts. learner.py takes this step and the last
    scope.py           the threshold, from general texts and those known to be out of scope
    calibration.py     a temperature, from held-out examples

routing.py answers a question, after matching.py and repair.py have read its unknown words, and
explanation.py shows each word's part. leave_one_out.py, scoring.py and meaning.py only add
weights quickly.
"""
