nonet_tests(skills LABELS window USES nonet_ui_test_support)
target_sources(test_skills PRIVATE ../../core/review/simulated_player.cpp)
