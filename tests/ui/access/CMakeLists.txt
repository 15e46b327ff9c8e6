nonet_tests(access USES nonet_ui_test_support)
