nonet_tests(setting LABELS core USES nonet_setting nonet_formats)
target_sources(test_setting PRIVATE ../solve/boards.cpp ../rules/random_clues.cpp
    ../rules/plain_checker.cpp)
