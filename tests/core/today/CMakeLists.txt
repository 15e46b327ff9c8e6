nonet_tests(today LABELS core USES nonet_today Qt6::Sql)
