nonet_tests(reviewer LABELS window USES nonet_ui_test_support)
target_sources(test_reviewer PRIVATE ../../core/review/simulated_player.cpp)
