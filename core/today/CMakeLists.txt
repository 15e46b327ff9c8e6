nonet_library(today USES nonet_explain nonet_store)
