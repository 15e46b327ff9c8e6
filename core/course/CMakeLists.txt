nonet_library(course USES nonet_explain)
