nonet_library(booklet USES nonet_generate)
