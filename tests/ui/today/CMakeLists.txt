nonet_tests(today_ui LABELS window USES nonet_ui_test_support)
