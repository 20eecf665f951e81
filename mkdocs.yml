site_name: Floorcall
