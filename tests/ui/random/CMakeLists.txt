nonet_tests(random LABELS window USES nonet_ui_test_support Qt6::Sql)
target_sources(test_random PRIVATE ../../app/scan/snapshots.cpp)
