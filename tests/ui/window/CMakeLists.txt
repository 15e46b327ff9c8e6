nonet_tests(window USES nonet_ui_test_support Qt6::Sql)
