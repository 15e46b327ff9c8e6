nonet_tests(store LABELS core thread USES nonet_store nonet_generate Qt6::Sql)
