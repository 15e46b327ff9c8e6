nonet_tests(window LABELS window USES nonet_ui_test_support Qt6::Sql)
