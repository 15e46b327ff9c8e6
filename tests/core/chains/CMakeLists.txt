nonet_tests(chains LABELS core USES nonet_explain)
target_sources(test_chains PRIVATE ../exotic/examiner.cpp ../logic/samples.cpp ../solve/boards.cpp)
