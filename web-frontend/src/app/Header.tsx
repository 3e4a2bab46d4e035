import { History, Moon, Sun } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { AccountButton } from '../account/AccountButton';
import { offers } from '../account/session';
import { Button, buttonClass, IconButton } from '../design/Button';
import mark from '../design/mark.svg';
import { chooseTheme, currentTheme } from './theme';

const navLink = buttonClass({ variant: 'quiet' });

export function Header({ onSkip }: { onSkip: () => void }) {
  const { t } = useTranslation();
  return (
    <header className="border-b">
      <Button onClick={onSkip} className="absolute top-3 left-4 z-50 not-focus:-translate-y-20">
        {t('app.skip')}
      </Button>
      <div className="page-width flex h-16 items-center justify-between">
        <Link href="/" className="flex items-center gap-2.5 text-lg font-semibold tracking-tight">
          <img src={mark} alt="" className="size-7" />
          {t('app.name')}
        </Link>
        <nav className="-mr-2 flex items-center">
          <Link href="/" className={navLink}>
            {t('app.allTools')}
          </Link>
          <Link href="/batch" className={`${navLink} max-sm:hidden`}>
            {t('batch.name')}
          </Link>
          {offers().billing && (
            <Link href="/pricing" className={`${navLink} max-md:hidden`}>
              {t('app.pricing')}
            </Link>
          )}
          <a href="/docs" className={`${navLink} max-sm:hidden`}>
            {t('app.api')}
          </a>
          <Link
            href="/local-data"
            aria-label={t('app.localData')}
            title={t('app.localData')}
            className={buttonClass({ variant: 'quiet', size: 'icon' })}
          >
            <History className="size-4" />
          </Link>
          <ThemeSwitch />
          <AccountButton />
        </nav>
      </div>
    </header>
  );
}

function ThemeSwitch() {
  const { t } = useTranslation();
  const [theme, setTheme] = useState(currentTheme);
  const other = theme === 'dark' ? 'light' : 'dark';
  return (
    <IconButton
      icon={other === 'dark' ? Moon : Sun}
      label={t(`app.theme.${other}`)}
      onClick={() => {
        chooseTheme(other);
        setTheme(other);
      }}
    />
  );
}
