// Dropping files on a form, the progress of an upload, and word of a request that got no answer.
const complain = message => {
    const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: message });
    document.querySelector("#refusal").replaceChildren(notice);
};

for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, event => {
        const zone = document.querySelector(".drop");
        if (!zone || !event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        zone.classList.toggle("armed", type === "dragover");
        if (type !== "drop") return;
        if ([...event.dataTransfer.items].some(item => item.webkitGetAsEntry()?.isDirectory)) {
            complain("That is a folder. Zip it, or drop the .java files in it.");
        } else {
            // An upload may use an attempt, so a drop only chooses the files.
            zone.querySelector("input").files = event.dataTransfer.files;
            zone.closest("form").querySelector("button").focus();
        }
    });
}

document.addEventListener("htmx:xhr:progress", ({ target, detail }) => {
    const bar = target.querySelector("progress.busy");
    if (bar && detail.total) bar.value = detail.loaded / detail.total;
});

for (const type of ["htmx:sendError", "htmx:responseError"]) {
    document.addEventListener(type, ({ detail }) => {
        if (detail.requestConfig.verb !== "get" && [0, 502, 503, 504].includes(detail.xhr.status) ) {
            complain("The server did not answer, so this may not have been saved. Check, and try again.");
        }
    });
}
