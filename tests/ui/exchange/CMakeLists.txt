nonet_tests(exchange LABELS window USES nonet_ui_test_support Qt6::PrintSupport)
