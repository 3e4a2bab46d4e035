import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { restoreTheme } from './app/theme';
import './design/styles.css';
import { scratch } from './engine/scratch';
import { startI18n } from './i18n/i18n';
import { startLocalData } from './local/start';
import { startOffline } from './offline/start';

restoreTheme();
// On every page, since opening it also removes what closed tabs left behind.
void scratch();
void startLocalData();
startOffline();

void startI18n().then(() => {
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
