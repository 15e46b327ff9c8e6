nonet_library(exchange MOC USES nonet_desk nonet_print nonet_proofread PRIVATE nonet_booklet Qt6::PrintSupport)
