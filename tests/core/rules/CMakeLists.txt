nonet_tests(rules LABELS core USES nonet_formats)
target_sources(test_rules PRIVATE ../solve/boards.cpp)
