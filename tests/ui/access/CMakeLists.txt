nonet_tests(access LABELS window USES nonet_ui_test_support)
