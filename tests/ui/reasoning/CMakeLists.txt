nonet_tests(reasoner LABELS window USES nonet_ui_test_support)
