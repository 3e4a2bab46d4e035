import { Image } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { t } from '../convert/strings';
import './markdown.css';

interface Node {
  type: string;
  value?: string;
  children?: Node[];
}

/** A cell has no other way to break a line. All other HTML is shown as the text that it is. */
function breakLines(node: Node): void {
  if (node.type === 'html' && /^<br\s*\/?>$/i.test(node.value ?? '')) node.type = 'break';
  node.children?.forEach(breakLines);
}

const PLUGINS = [remarkGfm, () => breakLines];

/** The page has its own outline, so the document's levels differ only in their looks. */
const heading = (level: number) =>
  function Heading({ children }: { children?: ReactNode }) {
    return <h3 data-level={level}>{children}</h3>;
  };

const COMPONENTS: Components = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, heading(level)])),
  // To load a picture would be a request that the document chose.
  img: ({ alt }) => (
    <span className="text-muted">
      <Image className="mr-1 inline size-4 align-text-bottom" />
      {alt ? t('markdown.pictureOf', { alt }) : t('markdown.picture')}
    </span>
  ),
  a: ({ href = '', children }) =>
    /^(https?:\/\/|mailto:)/i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  input: ({ checked }) => (checked ? '☑' : '☐'),
  th: ({ children }) => (children ? <th>{children}</th> : <td />),
  table: ({ children }) => (
    <div tabIndex={0} className="overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
};

/** A document's text, which can neither run nor load anything. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  return (
    <div translate="no" className="markdown">
      <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
        {text}
      </ReactMarkdown>
    </div>
  );
});
