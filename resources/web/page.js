// The page's data, and small helpers for its elements. Text only ever goes in as textContent.

/** @param {string} id */
export function byId(id) {
    const found = document.getElementById(id);
    if (!found)
        throw new Error(`The page has no #${id}`);
    return found;
}

/** @type {PageData} */
export const page = JSON.parse(byId("data").textContent || "");

/**
 * @param {string} sentence
 * @param {...(string | number)} values For its %1, %2 and so on.
 */
export function filledIn(sentence, ...values) {
    return sentence.replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}

/** @type {(key: string, ...values: (string | number)[]) => string} */
export const say = (key, ...values) => filledIn(page.text[key], ...values);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
export function add(parent, tag, className = "", text = "") {
    const child = parent.appendChild(document.createElement(tag));
    child.className = className;
    child.textContent = text;
    return child;
}

export function fillInLabels() {
    for (const element of document.querySelectorAll("[data-text]"))
        element.textContent = say(element.getAttribute("data-text") || "");
    for (const element of document.querySelectorAll("[data-label]")) {
        const label = say(element.getAttribute("data-label") || "");
        element.setAttribute("aria-label", label);
        if (element.matches("a, button"))
            element.setAttribute("title", label);
    }
}
