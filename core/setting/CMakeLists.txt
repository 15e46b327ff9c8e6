nonet_library(setting USES nonet_explain)
