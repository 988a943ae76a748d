// Pages are drawn once for every reader, so it is the browser that puts their dates in its own time zone.
function localise() {
  for (const time of document.querySelectorAll("time[datetime]")) {
    const date = new Date(time.dateTime).toLocaleDateString(undefined, { dateStyle: "long" });
    if (time.textContent !== date) time.textContent = date;
  }
  for (const link of document.querySelectorAll("a[data-dated]")) {
    link.search = `?utc_offset=${-new Date(link.dataset.dated).getTimezoneOffset()}`;
  }
}

localise();
document.addEventListener("pushed", localise);
