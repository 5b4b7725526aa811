package colony

#Params: {}
