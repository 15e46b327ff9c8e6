nonet_tests(rate LABELS core USES nonet_rate)
target_sources(test_rate PRIVATE ../logic/samples.cpp ../solve/boards.cpp)
