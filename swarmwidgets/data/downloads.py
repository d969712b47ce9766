"""Public data sets that are not ours to ship."""

import os

import pandas as pd

from .read import read_table

COVID_FILE = "Covid19data_16April2020.csv"
COVID_URL = (
    "https://raw.githubusercontent.com/Mthrun/Corona2020/"
    f"120cd509798a92b3ba29c296669573817d72b0d9/09Originale/{COVID_FILE}"
)
COVID_SHA256 = "78890cab3fc0904df9432c0fa4be95fd3df9ee633563d79e58ca9f47d9065f3c"
COVID_VARIABLE = "SWARMWIDGETS_COVID"


def fetch_covid(path: str | os.PathLike[str] | None = None) -> pd.DataFrame:
    """The COVID-19 table of the Databionic swarm paper: 212 countries on 16 April 2020.

    Thrun and Ultsch took it from Worldometer (github.com/Mthrun/Corona2020). It is downloaded
    once, checked against its hash, and kept in the user's cache folder.

    Parameters
    ----------
    path : path, optional
        A local copy to read instead. The environment variable ``SWARMWIDGETS_COVID`` does the
        same.

    Examples
    --------
    >>> fetch_covid().shape  # doctest: +SKIP
    (212, 14)
    """
    return read_table(path or os.environ.get(COVID_VARIABLE) or _download())


def _download() -> str:
    import pooch

    try:
        return pooch.retrieve(
            COVID_URL, f"sha256:{COVID_SHA256}", COVID_FILE, pooch.os_cache("swarmwidgets")
        )
    except OSError as error:
        raise OSError(
            f"Could not download {COVID_URL} ({type(error).__name__}). Get the file another way, "
            f"and pass its path to fetch_covid or set {COVID_VARIABLE} to it."
        ) from error
