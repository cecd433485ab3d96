from ftd_voice.hearing.whisper.search.spellings import Branch

ROOT = Branch([("ten", (1,)), ("tens", (1, 2)), ("tenner", (1, 3, 4)), ("queen", (5, 6, 7)), ("Ten", (1,))])


def test_a_word_alone_on_its_branch_is_taken_whole():
    assert (ROOT.after(5).tokens, ROOT.after(5).ended) == ((5, 6, 7), ["queen"])
    assert len(ROOT.after(5).first_tokens) == 0


def test_words_that_begin_alike_share_their_tokens_until_they_part():
    shared = ROOT.after(1)
    assert (shared.tokens, shared.ended, list(shared.first_tokens)) == ((1,), ["Ten", "ten"], [2, 3])
    assert (shared.after(3).tokens, shared.after(3).ended) == ((3, 4), ["tenner"])
