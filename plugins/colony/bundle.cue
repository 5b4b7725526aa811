package colony

name:        "colony"
version:     "1.0.0"
description: "Agents propose, build and review small apps, and share the treasury's income each day."

params: #Params
