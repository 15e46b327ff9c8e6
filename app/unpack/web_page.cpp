#include "app/unpack/web_page.h"

#include <gumbo.h>

#include <algorithm>
#include <cstdlib>
#include <memory_resource>
#include <string_view>
#include <vector>

namespace nonet::unpacking {
namespace {

/// Holds the whole tree, which Gumbo would free by a recursion as deep as the page.
class Arena {
public:
    GumboOptions options()
    {
        GumboOptions options = kGumboDefaultOptions;
        options.allocator = [](void* arena, std::size_t bytes) {
            return static_cast<Arena*>(arena)->allocate(bytes);
        };
        options.deallocator = [](void*, void*) {};
        options.userdata = this;
        options.max_errors = 0;
        return options;
    }

private:
    void* allocate(std::size_t bytes)
    {
        // Gumbo has no way to fail.
        if (used_ += bytes; used_ > 256 * limits::mebibyte)
            std::_Exit(TooLarge);
        return memory_.allocate(std::max<std::size_t>(bytes, 1));
    }

    std::pmr::monotonic_buffer_resource memory_;
    std::size_t used_ = 0;
};

bool isOneOf(GumboTag tag, std::initializer_list<GumboTag> tags)
{
    return std::ranges::find(tags, tag) != tags.end();
}

bool isBlock(GumboTag tag)
{
    return isOneOf(tag,
                   {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_PRE, GUMBO_TAG_LI, GUMBO_TAG_H1,
                    GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6,
                    GUMBO_TAG_CAPTION, GUMBO_TAG_TEXTAREA, GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_DT,
                    GUMBO_TAG_DD, GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE});
}

std::string_view htmlAttribute(const GumboElement& element, const char* name)
{
    const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute ? attribute->value : "";
}

class PageText {
public:
    std::string read(const GumboNode& root)
    {
        std::vector<std::pair<const GumboElement*, unsigned>> path{{&root.v.element, 0}};
        while (!path.empty()) {
            auto& [element, next] = path.back();
            if (next == element->children.length) {
                pass(element->tag, true);
                path.pop_back();
                continue;
            }
            const auto& node = *static_cast<const GumboNode*>(element->children.data[next++]);
            if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
                show(node.v.text.text);
            else if (node.type == GUMBO_NODE_ELEMENT && enter(node.v.element))
                path.emplace_back(&node.v.element, 0);
        }
        return std::move(text_);
    }

private:
    /// False if nothing in it is shown.
    bool enter(const GumboElement& element)
    {
        if (isOneOf(element.tag, {GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TITLE}))
            return false;
        // A page to play on has its digits in fields.
        const std::string_view type = htmlAttribute(element, "type");
        if (element.tag == GUMBO_TAG_INPUT && cellsInRow_ > 0
            && (type.empty() || type == "text" || type == "number" || type == "tel"))
            show(htmlAttribute(element, "value"));
        pass(element.tag, false);
        return true;
    }

    void pass(GumboTag tag, bool isEnd)
    {
        if (tag == GUMBO_TAG_PRE || tag == GUMBO_TAG_TEXTAREA)
            preformatted_ += isEnd ? -1 : 1;
        if (tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH) {
            text_ += isEnd || cellsInRow_++ == 0 ? "" : "\t";
        } else if (tag == GUMBO_TAG_TR || tag == GUMBO_TAG_TABLE) {
            text_ += cellsInRow_ > 0 || tag == GUMBO_TAG_TABLE ? "\n" : "";
            cellsInRow_ = 0;
        } else if (tag == GUMBO_TAG_BR) {
            text_ += !isEnd && (cellsInRow_ == 0 || preformatted_ > 0) ? "\n" : "";
        } else if (isBlock(tag) && cellsInRow_ == 0 && !text_.empty() && !text_.ends_with('\n')) {
            text_ += '\n';
        }
    }

    void show(std::string_view text)
    {
        const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
        for (const char c : text) {
            if (!isSpace(c) || preformatted_ > 0)
                text_ += c;
            else if (!text_.empty() && !isSpace(text_.back()))
                text_ += ' ';
        }
    }

    std::string text_;
    int preformatted_ = 0;
    int cellsInRow_ = 0;
};

} // namespace

Text textOfPage(const QByteArray& html)
{
    if (html.count('<') > pageTags)
        return TooLarge;
    Arena arena;
    const GumboOptions options = arena.options();
    return PageText().read(*gumbo_parse_with_options(&options, html.data(), html.size())->root);
}

} // namespace nonet::unpacking
