nonet_tests(random LABELS window USES nonet_ui_test_support)
target_sources(test_random PRIVATE ../../app/scan/snapshots.cpp)
