import { ActionButton } from '../../account/parts/buttons';
import { FileButton } from '../../design/FileButton';
import { Notice } from '../../design/Notice';
import { t } from '../../esign/strings';
import { blob } from '../../server/http';
import { defineView, type ToolProps } from '../toolView';
import { SignaturesReport, Verdict } from './report';

interface Settings {
  trustedCertificates: string;
  trail: string;
}

const BEGIN = '-----BEGIN CERTIFICATE-----';

/** Windows saves a certificate as bare DER. */
async function asPem(file: Blob): Promise<string> {
  const bytes = new TextDecoder('utf-8').decode(await file.arrayBuffer());
  if (bytes.includes(BEGIN)) return bytes;
  const binary = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  return `${BEGIN}\n${btoa(binary.join(''))}\n-----END CERTIFICATE-----\n`;
}

function TrustFields({ settings: { trustedCertificates, trail }, change }: ToolProps<Settings>) {
  const count = trustedCertificates.split(BEGIN).length - 1;
  const trust = async (file: Blob) =>
    change({ trustedCertificates: trustedCertificates + (await asPem(file)) });
  return (
    <div className="grid grid-cols-1 gap-2 text-sm">
      <p className="mb-1 text-muted">{t('verify.what')}</p>
      <FileButton
        label={t('verify.trust')}
        accept=".pem,.crt,.cer,.der"
        onFiles={([file]) => file && void trust(file)}
      />
      <ActionButton
        label={t('verify.trustServer')}
        action={() => blob('/v1/seal-certificate', new AbortController().signal).then(trust)}
      />
      <FileButton
        label={t('verify.trail')}
        accept=".json"
        onFiles={([file]) => void file?.text().then((text) => change({ trail: text }))}
      />
      {(count > 0 || trail) && (
        <Notice tone="info" role="status">
          {count > 0 && t('verify.trusted', { count })} {trail && t('verify.hasTrail')}{' '}
          <button
            type="button"
            className="font-semibold underline"
            onClick={() => change({ trustedCertificates: '', trail: '' })}
          >
            {t('verify.clear')}
          </button>
        </Notice>
      )}
    </div>
  );
}

export default defineView<'verify-signature', Settings>({
  initial: { trustedCertificates: '', trail: '' },
  options: (settings) => settings,
  Settings: TrustFields,
  Summary: Verdict,
  Report: SignaturesReport,
});
