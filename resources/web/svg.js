/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function addSvg(parent, tag, attributes) {
    const child = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [name, value] of Object.entries(attributes))
        child.setAttribute(name, String(value));
    return child;
}
