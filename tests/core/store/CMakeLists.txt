nonet_tests(store LABELS core thread USES nonet_store Qt6::Sql)
