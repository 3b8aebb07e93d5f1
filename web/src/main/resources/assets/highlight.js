document.querySelectorAll("pre code:not(.passage)").forEach(code => hljs.highlightElement(code));

// Comments cut a file into passages. It is coloured whole and then cut again, since a cut may fall inside a Java comment.
for (const file of document.querySelectorAll(".source:has(.passage)")) {
    const passages = [...file.querySelectorAll(".passage")];
    const rest = document.createElement("code");
    rest.innerHTML = hljs.highlight(passages.map(code => code.textContent).join(""), { language: "java" }).value;
    for (const code of passages) {
        const texts = document.createTreeWalker(rest, NodeFilter.SHOW_TEXT);
        let left = code.textContent.length;
        while (texts.nextNode().length < left) left -= texts.currentNode.length;
        const range = new Range();
        range.setStart(rest, 0);
        range.setEnd(texts.currentNode, left);
        code.replaceChildren(range.extractContents());
    }
}
