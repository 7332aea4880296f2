formats_dep = declare_dependency(dependencies: [games_dep, json_dep])
