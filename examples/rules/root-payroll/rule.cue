slot: "colony/payroll"
