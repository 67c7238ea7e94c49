resource_list = files('tilefront.gresource.xml')
