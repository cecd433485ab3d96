def listen(recognizer, samples, expectation=None):
    """The utterances, each with its hypotheses."""
    return [heard.utterance for heard in listener.listen(recognizer, [samples], expectation)]


def decisions(recognizer, samples, expectation=None):
    """What a dealer who awaits a first guess would do about each utterance."""
    policy = FirstGuess()
    return [policy.decide(utterance) for utterance in listen(recognizer, samples, expectation)]
