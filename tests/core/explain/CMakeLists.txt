nonet_tests(explain LABELS core USES nonet_explain)
target_sources(test_explain PRIVATE ../logic/samples.cpp ../logic/sketches.cpp ../solve/boards.cpp)
