model_dep = declare_dependency(dependencies: [formats_dep])
