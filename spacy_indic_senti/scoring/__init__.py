"""A table through a pipeline: one file, a folder of partitions, several processes, Dask or a data frame."""
