nonet_tests(clues LABELS core USES nonet_explain nonet_proofread)
target_sources(test_clues PRIVATE ../chains/auditor.cpp ../chains/proofreader.cpp
    ../exotic/examiner.cpp ../rules/plain_checker.cpp ../rules/random_clues.cpp)
