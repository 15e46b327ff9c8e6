nonet_tests(exotic LABELS core USES nonet_generate nonet_explain)
target_sources(test_exotic PRIVATE ../chains/proofreader.cpp
    ../logic/samples.cpp ../solve/boards.cpp)
