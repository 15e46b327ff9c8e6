nonet_tests(picture LABELS window USES nonet_ui_test_support)
target_sources(test_picture PRIVATE ../../app/scan/snapshots.cpp)
add_dependencies(test_picture nonet-scan)
