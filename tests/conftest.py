import gc


def pytest_collection_finish():
    """What has been imported lives to the end, so the garbage collector need not search it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
